//! Draws a large network with WebGL2. A frame sets a few uniforms, whatever the network's size.

use sentiloom::graph::{Camera, EDGE_DASH, Palette, Scene};
use sentiloom::view::{Kind, Origin, Polarity, Relation};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlProgram};

/// Texels in a row of a data texture.
const ROW: usize = 1024;
const NODES: u32 = 0;
const EDGES: u32 = 1;

pub struct Painter {
    gl: Gl,
    edges: WebGlProgram,
    nodes: WebGlProgram,
}

impl Painter {
    /// `None` where the browser has no WebGL2.
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        // The shaders smooth their own outlines.
        let options = js_sys::JSON::parse(r#"{"antialias": false, "depth": false}"#).ok()?;
        let gl: Gl =
            canvas.get_context_with_context_options("webgl2", &options).ok()??.unchecked_into();
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        for unit in [NODES, EDGES] {
            gl.active_texture(Gl::TEXTURE0 + unit);
            gl.bind_texture(Gl::TEXTURE_2D, gl.create_texture().as_ref());
            for filter in [Gl::TEXTURE_MIN_FILTER, Gl::TEXTURE_MAG_FILTER] {
                gl.tex_parameteri(Gl::TEXTURE_2D, filter, Gl::NEAREST as i32);
            }
        }
        let edges =
            link(&gl, include_str!("shaders/edge.vert"), include_str!("shaders/edge.frag"))?;
        let nodes =
            link(&gl, include_str!("shaders/node.vert"), include_str!("shaders/node.frag"))?;
        Some(Self { gl, edges, nodes })
    }

    pub fn is_lost(&self) -> bool {
        self.gl.is_context_lost()
    }

    /// Packs the scene as `shaders/common.glsl` describes. The most telling come last, on top.
    pub fn upload(&self, scene: &Scene) {
        let (nodes, edges) = (&scene.network.nodes, &scene.network.edges);
        let node_texels = nodes.iter().enumerate().rev().map(|(at, node)| {
            let bits = u8::from(node.polarity == Polarity::Negative)
                | u8::from(node.kind == Kind::Cue) << 1
                | u8::from(node.origin == Origin::Seed) << 2
                | u8::from(node.origin == Origin::Corrected) << 3;
            [node.at[0], node.at[1], scene.radii[at], f32::from(2 * bits) + scene.node_opacity(at)]
        });
        self.fill(NODES, node_texels);
        let edge_texels = edges.iter().enumerate().rev().map(|(at, edge)| {
            let [a, b] = edge.ends().map(|end| (nodes.len() - 1 - end) as f32);
            let sign = if edge.relation == Relation::Inconsistent { -1.0 } else { 1.0 };
            let grey = if scene.is_beside[at] { 3 } else { 2 };
            let colour = scene.edge_polarity(at).map_or(grey, |polarity| polarity as u8);
            [a, b, sign * scene.edge_widths[at], f32::from(2 * colour) + scene.edge_opacity(at)]
        });
        self.fill(EDGES, edge_texels);
    }

    fn fill(&self, unit: u32, texels: impl Iterator<Item = [f32; 4]>) {
        let mut texels: Vec<[f32; 4]> = texels.collect();
        let rows = texels.len() / ROW + 1;
        texels.resize(rows * ROW, [0.0; 4]);
        self.gl.active_texture(Gl::TEXTURE0 + unit);
        let _ = self
            .gl
            .tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_array_buffer_view(
                Gl::TEXTURE_2D,
                0,
                Gl::RGBA32F as i32,
                ROW as i32,
                rows as i32,
                0,
                Gl::RGBA,
                Gl::FLOAT,
                Some(&js_sys::Float32Array::from(texels.as_flattened())),
            );
    }

    pub fn draw(&self, scene: &Scene, camera: &Camera, palette: &Palette) {
        let gl = &self.gl;
        gl.viewport(0, 0, gl.drawing_buffer_width(), gl.drawing_buffer_height());
        gl.clear(Gl::COLOR_BUFFER_BIT);
        let colours =
            [palette.positive, palette.negative, palette.grey, palette.ink, palette.paper];
        let colours = colours.map(|colour| colour.channels());
        let ([x, y], [width, height]) = (camera.centre, camera.size);
        let network = &scene.network;
        for (program, count) in
            [(&self.edges, network.edges.len()), (&self.nodes, network.nodes.len())]
        {
            gl.use_program(Some(program));
            let at = |name| gl.get_uniform_location(program, name);
            gl.uniform1i(at("nodes").as_ref(), NODES as i32);
            gl.uniform1i(at("edges").as_ref(), EDGES as i32);
            gl.uniform4f(at("camera").as_ref(), x, y, camera.scale, camera.mark_scale());
            gl.uniform4f(at("screen").as_ref(), width, height, EDGE_DASH[0], EDGE_DASH[1]);
            gl.uniform3fv_with_f32_array(at("colours").as_ref(), colours.as_flattened());
            gl.draw_arrays(Gl::TRIANGLES, 0, 6 * count as i32);
        }
    }
}

fn link(gl: &Gl, vertex: &str, fragment: &str) -> Option<WebGlProgram> {
    let program = gl.create_program()?;
    for (kind, source) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
        let shader = gl.create_shader(kind)?;
        gl.shader_source(&shader, &[include_str!("shaders/common.glsl"), source].concat());
        gl.compile_shader(&shader);
        gl.attach_shader(&program, &shader);
    }
    gl.link_program(&program);
    gl.get_program_parameter(&program, Gl::LINK_STATUS).is_truthy().then_some(program)
}
