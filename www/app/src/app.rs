//! The handle through which components read the state, change it, and reach the worker.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::{Rc, Weak};

use sentiloom_protocol::Call;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::engine::{Engine, Failure};
use crate::state::State;
use crate::workers::Workers;

/// Dereferences to the state that the component was drawn from. After an `await`, use `now`.
#[derive(Clone)]
pub struct App {
    drawn: Rc<State>,
    shared: Rc<Shared>,
}

struct Shared {
    state: RefCell<Rc<State>>,
    workers: Workers,
    redraw: UseForceUpdateHandle,
}

impl Shared {
    fn update(&self, change: impl FnOnce(&mut State)) {
        change(Rc::make_mut(&mut self.state.borrow_mut()));
        // Deferred, so that the changes made in one step are drawn together.
        let redraw = self.redraw.clone();
        spawn_local(async move { redraw.force_update() });
    }
}

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &State {
        &self.drawn
    }
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.drawn, &other.drawn)
    }
}

impl App {
    pub fn now(&self) -> Rc<State> {
        self.shared.state.borrow().clone()
    }

    pub fn update(&self, change: impl FnOnce(&mut State)) {
        self.shared.update(change);
    }

    pub fn workers(&self) -> &Workers {
        &self.shared.workers
    }

    /// Asks about the work in hand. If the worker refuses, the user sees why and the reply is `None`.
    pub async fn call<C: Call>(&self, call: C) -> Option<C::Reply> {
        self.answer(self.engine().call(call)).await
    }

    /// The same for a call that is on its way to any worker.
    pub async fn answer<T>(&self, reply: impl Future<Output = Result<T, Failure>>) -> Option<T> {
        let reply = reply.await;
        if let Err(Failure::Refused(message)) = &reply {
            self.fail(message);
        }
        reply.ok()
    }

    /// Ends the activity, if any, and shows a message that names the cause and the next step.
    pub fn fail(&self, message: impl Into<String>) {
        let error = Some(message.into());
        self.update(|state| (state.activity, state.error) = (None, error));
    }

    /// An event handler.
    pub fn on<E>(&self, action: impl Fn(&App, E) + 'static) -> Callback<E> {
        let app = self.clone();
        Callback::from(move |event| action(&app, event))
    }

    pub fn spawn(&self, task: impl AsyncFnOnce(App) + 'static) {
        let app = self.clone();
        spawn_local(async move { task(app).await });
    }
}

#[hook]
pub fn use_app() -> App {
    use_context().expect("every component is inside the provider")
}

/// The worker's reply to `call`, asked for again when the call or the worker's data changes.
/// The last reply stays until the next one comes, so that lists do not flicker.
#[hook]
pub fn use_call<C: Call + Clone + PartialEq>(call: C) -> Option<Rc<C::Reply>> {
    use_reply(call, App::engine)
}

/// The same for a question about the files that the set-up screen shows.
#[hook]
pub fn use_setup_call<C: Call + Clone + PartialEq>(call: C) -> Option<Rc<C::Reply>> {
    use_reply(call, App::setup_engine)
}

#[hook]
fn use_reply<C: Call + Clone + PartialEq>(
    call: C,
    engine: fn(&App) -> Engine,
) -> Option<Rc<C::Reply>> {
    let app = use_app();
    let reply = use_state(|| None);
    let setter = reply.setter();
    // One call is out at a time, so typing cannot queue more work than the worker can do.
    let (next, is_out) = (use_mut_ref(|| None), use_mut_ref(|| false));
    use_effect_with((call, app.revision), move |(call, _)| {
        next.replace(Some(call.clone()));
        if !is_out.replace(true) {
            app.spawn(async move |app| {
                while let Some(call) = next.take() {
                    if let Some(reply) = app.answer(engine(&app).call(call)).await {
                        setter.set(Some(Rc::new(reply)));
                    }
                }
                is_out.replace(false);
            });
        }
    });
    (*reply).clone()
}

#[component]
pub fn Provider(props: &html::ChildrenProps) -> Html {
    let redraw = use_force_update();
    let shared = use_memo((), |()| {
        Rc::new_cyclic(|shared: &Weak<Shared>| {
            let engine = |place| {
                let shared = shared.clone();
                Engine::new(Callback::from(move |news| {
                    if let Some(shared) = shared.upgrade() {
                        shared.update(|state| shared.workers.hear(place, news, state));
                    }
                }))
            };
            let state = State {
                dark: crate::theme::starts_dark(),
                research: crate::research::starts_on(),
                ..State::default()
            };
            Shared { state: RefCell::new(Rc::new(state)), workers: Workers::new(engine), redraw }
        })
    });
    let app = App { drawn: shared.state.borrow().clone(), shared: (*shared).clone() };
    html! { <ContextProvider<App> context={app}>{ props.children.clone() }</ContextProvider<App>> }
}
