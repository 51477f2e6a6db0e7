out vec2 place;
flat out float radius;
flat out float style;

void main() {
    vec4 node = texel(nodes, gl_VertexID / 6);
    radius = node.z * camera.w;
    style = node.w;
    place = corner(gl_VertexID) * radius * 1.7;
    gl_Position = clip(project(node.xy) + place);
}
