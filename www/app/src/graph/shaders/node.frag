// The symbol of `Drawing::node`, as distances.
in vec2 place;
flat in float radius;
flat in float style;
out vec4 colour;

void paint(vec3 with, float outside) {
    colour = mix(colour, vec4(with, 1.0), cover(outside));
}

void main() {
    int bits = int(style) / 2;
    bool negative = (bits & 1) != 0;
    bool cue = (bits & 2) != 0;
    bool seed = (bits & 4) != 0;
    bool corrected = (bits & 8) != 0;
    vec3 tint = colours[bits & 1], ink = colours[3], paper = colours[4];
    vec2 off = abs(place);
    float rim = length(place) - radius;
    float unit = min(radius / 5.5, 1.0);

    colour = vec4(0.0);
    paint(paper, rim - unit);
    paint(tint, cue ? abs(rim + 0.75 * unit) - 0.75 * unit : rim);
    vec2 arm = vec2(radius / 2.0, 0.3 * unit + 0.07 * radius);
    vec2 minus = off - arm, bar = off - arm.yx;
    float mark = max(minus.x, minus.y);
    paint(cue ? tint : paper, negative ? mark : min(mark, max(bar.x, bar.y)));
    if (seed) paint(tint, abs(rim - 2.5 * unit) - 0.6 * unit);
    if (corrected) paint(ink, abs(max(off.x, off.y) - radius - 2.5 * unit) - unit);
    colour *= mod(style, 2.0);
}
