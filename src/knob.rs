//! Constants that the environment can override while they are being chosen.

macro_rules! knob {
    ($name:ident = $value:expr) => {
        static $name: std::sync::LazyLock<f32> = std::sync::LazyLock::new(|| {
            std::env::var(concat!("K_", stringify!($name)))
                .map_or($value, |value| value.parse().unwrap())
        });
    };
}
pub(crate) use knob;
