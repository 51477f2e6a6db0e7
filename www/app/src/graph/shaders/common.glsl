#version 300 es
// Starts every shader. Each node and each edge is one texel of data and two triangles.
precision highp float;
precision highp int;
precision highp sampler2D;

// x, y, radius, and twice the style bits plus the opacity.
uniform sampler2D nodes;
// Both ends, the width (negative if dashed), and twice the colour's index plus the opacity.
uniform sampler2D edges;
// The camera's centre, its scale and the scale of marks.
uniform vec4 camera;
// The screen's size in CSS pixels, then the length of a dash and of a gap.
uniform vec4 screen;
// Positive, negative, grey, ink and paper.
uniform vec3 colours[5];

vec4 texel(sampler2D data, int index) {
    int width = textureSize(data, 0).x;
    return texelFetch(data, ivec2(index % width, index / width), 0);
}

vec2 corner(int vertex) {
    int at = vertex % 6;
    at = at < 3 ? at : at - 2;
    return vec2(at & 1, at >> 1) * 2.0 - 1.0;
}

// Pixels from the middle of the screen.
vec2 project(vec2 point) {
    return (point - camera.xy) * camera.z;
}

vec4 clip(vec2 pixel) {
    return vec4(pixel / screen.xy * vec2(2.0, -2.0), 0.0, 1.0);
}

// How much of a pixel a shape covers, from the signed distance to its outline.
float cover(float outside) {
    return clamp(0.5 - outside, 0.0, 1.0);
}
