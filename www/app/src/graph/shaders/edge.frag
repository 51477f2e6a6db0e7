in vec2 place;
flat in float width;
flat in vec4 paint;
out vec4 colour;

void main() {
    bool gap = width < 0.0 && mod(place.x, screen.z + screen.w) > screen.z;
    float opacity = gap ? 0.0 : paint.a * cover(abs(place.y) - abs(width) / 2.0);
    colour = vec4(paint.rgb, 1.0) * opacity;
}
