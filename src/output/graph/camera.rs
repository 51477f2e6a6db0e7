//! From the layout's plane to the screen, and back.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: [f32; 2],
    pub max: [f32; 2],
}

impl Rect {
    pub fn around(centre: [f32; 2], half: [f32; 2]) -> Self {
        Self { min: centre, max: centre }.grown(half)
    }

    pub fn size(self) -> [f32; 2] {
        [0, 1].map(|axis| self.max[axis] - self.min[axis])
    }

    pub fn centre(self) -> [f32; 2] {
        [0, 1].map(|axis| (self.min[axis] + self.max[axis]) / 2.0)
    }

    pub fn moved(self, by: [f32; 2]) -> Self {
        let shift = |[x, y]: [f32; 2]| [x + by[0], y + by[1]];
        Self { min: shift(self.min), max: shift(self.max) }
    }

    pub fn grown(self, by: [f32; 2]) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis] - by[axis]),
            max: [0, 1].map(|axis| self.max[axis] + by[axis]),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    pub fn holds(self, point: [f32; 2]) -> bool {
        (0..2).all(|axis| (self.min[axis]..=self.max[axis]).contains(&point[axis]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point of the layout in the middle of the screen.
    pub centre: [f32; 2],
    pub scale: f32,
    /// The screen's size in CSS pixels.
    pub size: [f32; 2],
}

impl Camera {
    /// Shows all of `bounds`.
    pub fn fitting(bounds: Rect, size: [f32; 2]) -> Self {
        let [across, down] = [0, 1].map(|axis| size[axis] / bounds.size()[axis].max(1.0));
        Self { centre: bounds.centre(), scale: across.min(down).clamp(0.005, 1.4), size }
    }

    pub fn screen(&self) -> Rect {
        Rect { min: [0.0; 2], max: self.size }
    }

    pub fn project(&self, point: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (point[axis] - self.centre[axis]) * self.scale + self.size[axis] / 2.0)
    }

    pub fn unproject(&self, pixel: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (pixel[axis] - self.size[axis] / 2.0) / self.scale + self.centre[axis])
    }

    pub fn pan(&mut self, pixels: [f32; 2]) {
        self.centre = [0, 1].map(|axis| self.centre[axis] - pixels[axis] / self.scale);
    }

    /// Keeps what is under `pixel` where it is.
    pub fn zoom(&mut self, factor: f32, pixel: [f32; 2]) {
        let held = self.unproject(pixel);
        self.scale = (self.scale * factor).clamp(0.005, 8.0);
        let now = self.project(held);
        self.pan([pixel[0] - now[0], pixel[1] - now[1]]);
    }

    /// Nodes and edges grow more slowly than distances, so that zooming in makes room.
    pub fn mark_scale(&self) -> f32 {
        if self.scale < 1.0 { self.scale.max(0.2) } else { self.scale.sqrt().min(1.6) }
    }

    /// Labels follow the scale only as far as they stay easy to read.
    pub fn text_scale(&self) -> f32 {
        self.mark_scale().clamp(0.86, 1.15)
    }
}
