//! Lists of Python values in, and out.

use std::path::PathBuf;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyList, PyString};
use sentiloom::export::{Frame, Values};
use sentiloom::ingest::{Cells, Input};
use sentiloom::options::Posts;

/// Paths, or else a table's name and its columns by name.
pub enum Source {
    Paths(Vec<PathBuf>),
    Table(String, Cells),
}

impl Source {
    pub fn read<T>(self, read: impl FnOnce(Posts<'_>) -> T) -> T {
        match self {
            Self::Paths(paths) => read(Posts::Paths(&paths)),
            Self::Table(name, cells) => read(Posts::Given(Input::table(name, cells))),
        }
    }

    pub fn of(source: &Bound<'_, PyAny>) -> PyResult<Self> {
        if source.is_instance_of::<PyList>() {
            return Ok(Self::Paths(source.extract()?));
        }
        let (name, columns): (String, Vec<(String, Bound<'_, PyAny>)>) = source.extract()?;
        let mut cells = Cells::default();
        for (name, values) in columns {
            source.py().check_signals()?;
            cells.start_column(&name);
            for value in values.try_iter()? {
                let value = value?;
                let is_nan = || value.cast::<PyFloat>().is_ok_and(|number| number.value().is_nan());
                match value.cast::<PyString>() {
                    Ok(text) => cells.push(&text.to_string_lossy()),
                    Err(_) if value.is_none() || is_nan() => cells.push(""),
                    Err(_) => cells.push(&value.str()?.to_string_lossy()),
                }
            }
        }
        Ok(Self::Table(name, cells))
    }
}

/// Its name, its type, its values, and a category's names or a time's zone.
type Column = (String, &'static str, Py<PyAny>, Vec<String>);
/// With the place of each row among those that were given, if its rows are about posts.
pub type Table = (Vec<Column>, Option<Vec<u32>>);

pub fn table(py: Python<'_>, Frame { columns, places }: Frame) -> PyResult<Table> {
    let column = |(name, values)| {
        Ok(match values {
            Values::Text(texts) => (name, "text", texts.into_py_any(py)?, Vec::new()),
            Values::Category(names, places) => (name, "category", places.into_py_any(py)?, names),
            Values::Count(counts) => (name, "count", counts.into_py_any(py)?, Vec::new()),
            Values::Time(zone, seconds) => (name, "time", seconds.into_py_any(py)?, vec![zone]),
            Values::Number(numbers) => {
                let numbers: Vec<_> =
                    numbers.into_iter().map(|it| it.and_then(as_exported)).collect();
                (name, "number", numbers.into_py_any(py)?, Vec::new())
            }
        })
    };
    Ok((columns.into_iter().map(column).collect::<PyResult<_>>()?, places))
}

/// 0.6 stays 0.6, as in the exports, and does not become 0.6000000238.
fn as_exported(number: f32) -> Option<f64> {
    serde_json::to_string(&number).ok()?.parse().ok()
}
