#ifdef VERTEX
in vec3 point, normal;
out vec3 place, light;
void main() {
    place = point - eye;
    light = lit(vec3(1.0), normal, max(dot(normal, sun), 0.0));
    gl_Position = on_screen(place);
}
#else
uniform sampler2D cover;
uniform float cover_side;
in vec3 place, light;
layout(location = 0) out vec4 colour;
layout(location = 1) out float depth;
void main() {
    vec2 xy = place.xy + eye.xy;
    vec4 near = texture(grain, xy / 37.0) - 0.5;
    vec4 ground = texture(cover, (xy + near.gb * 2.5) / cover_side + 0.5);
    float rough = ground.a * (near.r * 0.8 + near.g * 0.5 + near.a * 0.3);
    vec3 soil = ground.rgb * (1.0 + rough + ground.a * near.b * vec3(0.35, 0.0, 0.1));
    depth = length(place);
    colour = vec4(mix(soil * light, horizon, haze(depth)), 1.0);
}
#endif
