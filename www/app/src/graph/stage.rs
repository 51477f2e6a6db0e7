//! The canvases and what they show. Nothing here goes through Yew's virtual DOM.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo::render::{AnimationFrame, request_animation_frame};
use sentiloom::graph::{Camera, Palette, Part, Scene};
use sentiloom::view::Network;
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::canvas::{self, Pen};
use super::{describe, gl};

/// Past this many nodes and edges, WebGL draws them. Below it, a 2D canvas is quick enough, and
/// takes none of the few GL contexts that a browser allows.
const MOST_FOR_2D: usize = 500;

pub struct Stage {
    pub element: HtmlElement,
    /// Says what is under the pointer or the keyboard's cursor.
    readout: HtmlElement,
    marks: HtmlCanvasElement,
    labels: HtmlCanvasElement,
    painter: OnceCell<Option<gl::Painter>>,
    pub scene: Scene,
    pub camera: Camera,
    pub palette: &'static Palette,
    /// Whether the camera still shows everything, and so follows a change of size.
    fitted: bool,
    selected: Option<Part>,
    pointed: Option<Part>,
    uploaded: bool,
    frame: Option<AnimationFrame>,
}

#[derive(Clone)]
pub struct Handle(Rc<RefCell<Stage>>);

impl Handle {
    pub fn new(element: HtmlElement, readout: HtmlElement) -> Self {
        let [marks, labels] = [canvas::create(), canvas::create()];
        let _ = element.append_with_node_2(&marks, &labels);
        let mut stage = Stage {
            element,
            readout,
            marks,
            labels,
            painter: OnceCell::new(),
            scene: Scene::default(),
            camera: Camera { centre: [0.0; 2], scale: 1.0, size: [0.0; 2] },
            palette: &Palette::LIGHT,
            fitted: true,
            selected: None,
            pointed: None,
            uploaded: false,
            frame: None,
        };
        stage.resize();
        Self(Rc::new(RefCell::new(stage)))
    }

    pub fn read<T>(&self, look: impl FnOnce(&Stage) -> T) -> T {
        look(&self.0.borrow())
    }

    /// Changes the stage, and draws it at the next frame.
    pub fn change<T>(&self, change: impl FnOnce(&mut Stage) -> T) -> T {
        let mut stage = self.0.borrow_mut();
        let handle = Rc::downgrade(&self.0);
        stage.frame.get_or_insert_with(|| {
            request_animation_frame(move |_| {
                if let Some(stage) = handle.upgrade() {
                    stage.borrow_mut().draw();
                }
            })
        });
        change(&mut stage)
    }
}

impl Stage {
    pub fn show(&mut self, network: Network) {
        self.scene = Scene::new(network);
        (self.selected, self.pointed, self.uploaded) = (None, None, false);
        self.readout.set_text_content(None);
        self.fit();
    }

    pub fn fit(&mut self) {
        self.camera = Camera::fitting(self.scene.bounds(), self.camera.size);
        self.fitted = true;
    }

    pub fn resize(&mut self) {
        self.camera.size = [self.element.client_width(), self.element.client_height()]
            .map(|side| side.max(1) as f32);
        if self.fitted {
            self.fit();
        }
    }

    pub fn pan(&mut self, pixels: [f32; 2]) {
        self.camera.pan(pixels);
        self.fitted = false;
    }

    /// Zooms about a pixel, else about the cursor's node if it is in sight, else about the middle.
    pub fn zoom(&mut self, factor: f32, about: Option<[f32; 2]>) {
        let screen = self.camera.screen();
        let node = self.cursor().map(|node| self.scene.disc(node, &self.camera).centre());
        let about = about.or(node.filter(|&node| screen.holds(node)));
        self.camera.zoom(factor, about.unwrap_or(screen.centre()));
        self.fitted = false;
    }

    pub fn drag(&mut self, node: usize, pixels: [f32; 2]) {
        let at = &mut self.scene.network.nodes[node].at;
        *at = [0, 1].map(|axis| at[axis] + pixels[axis] / self.camera.scale);
        self.uploaded = false;
    }

    pub fn select(&mut self, part: Option<Part>) {
        self.selected = part;
        self.point_at(None);
        if let Some(Part::Node(node)) = part {
            self.reveal(node);
        }
    }

    /// The node that the keyboard acts on.
    pub fn cursor(&self) -> Option<usize> {
        [self.pointed, self.selected].into_iter().find_map(|part| match part {
            Some(Part::Node(node)) => Some(node),
            _ => None,
        })
    }

    pub fn point_at(&mut self, part: Option<Part>) {
        self.pointed = part;
        let _ = self.element.toggle_attribute_with_force("data-pointing", part.is_some());
        let words = part.or(self.selected).map(|part| describe::part(&self.scene.network, part));
        if self.readout.text_content() != words {
            self.readout.set_text_content(words.as_deref());
        }
        // The pointer crosses edges all the time, so only a node dims the rest.
        let highlight = part.filter(|part| matches!(part, Part::Node(_))).or(self.selected);
        if highlight != self.scene.highlight() {
            self.scene.set_highlight(highlight);
            self.uploaded = false;
        }
    }

    /// Brings a node to the middle if it is off the screen.
    pub fn reveal(&mut self, node: usize) {
        let at = self.scene.network.nodes[node].at;
        if !self.camera.screen().holds(self.camera.project(at)) {
            (self.camera.centre, self.fitted) = (at, false);
        }
    }

    fn draw(&mut self) {
        self.frame = None;
        let (scene, camera, palette) = (&self.scene, &self.camera, self.palette);
        let density = gloo::utils::window().device_pixel_ratio();
        let Some(pen) = Pen::start(&self.labels, camera.size, density) else { return };
        let is_large = scene.network.nodes.len() + scene.network.edges.len() > MOST_FOR_2D;
        let painter = is_large.then(|| self.painter.get_or_init(|| gl::Painter::new(&self.marks)));
        match painter.and_then(Option::as_ref).filter(|painter| !painter.is_lost()) {
            Some(painter) => {
                canvas::resize(&self.marks, camera.size, density);
                if !self.uploaded {
                    painter.upload(scene);
                    self.uploaded = true;
                }
                painter.draw(scene, camera, palette);
                pen.texts(&scene.labels(camera, palette), palette.paper);
            }
            None => pen.drawing(&scene.drawing(camera, palette)),
        }
        if let Some(node) = self.cursor() {
            let disc = scene.disc(node, camera);
            let colour = palette.of(scene.network.nodes[node].polarity);
            pen.halo(disc.centre(), disc.size()[0] / 2.0, colour);
        }
    }
}
