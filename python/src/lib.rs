//! The engine as the Python module `sentiloom._engine`. Options arrive as the command line's
//! arguments, and tables leave as lists. `sentiloom/_engine.pyi` has its types.

mod errors;
mod frames;
mod options;
mod study;
mod work;

use pyo3::prelude::*;

#[pymodule]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<study::Study>()?;
    module.add_function(wrap_pyfunction!(options::option_names, module)?)
}
