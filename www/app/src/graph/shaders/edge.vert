out vec2 place;
flat out float width;
flat out vec4 paint;

void main() {
    vec4 edge = texel(edges, gl_VertexID / 6);
    vec2 from = project(texel(nodes, int(edge.x)).xy);
    vec2 to = project(texel(nodes, int(edge.y)).xy);
    float span = max(distance(from, to), 0.001);
    vec2 along = (to - from) / span;
    vec2 side = corner(gl_VertexID);
    width = edge.z * camera.w;
    place = vec2((side.x + 1.0) / 2.0 * span, side.y * (abs(width) / 2.0 + 0.5));
    // The fourth colour stands for grey, beside another edge with the same ends.
    int colour = int(edge.w) / 2;
    float gap = colour == 3 ? 5.5 * camera.w : 0.0;
    paint = vec4(colours[min(colour, 2)], mod(edge.w, 2.0));
    gl_Position = clip(from + along * place.x + vec2(-along.y, along.x) * (place.y + gap));
}
