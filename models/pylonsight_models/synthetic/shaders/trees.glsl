// Each tree is one picture that faces the camera, or for its shadow lies on the ground.
uniform bool shadows;
#ifdef VERTEX
in vec2 corner;
in vec3 foot, leaves;
in float radius, crown;
out vec2 uv;
out vec3 tint, veil;
out float range;
void main() {
    vec3 centre = foot - eye + vec3(0.0, 0.0, radius);
    vec3 way = normalize(centre), right = normalize(cross(way, vec3(0.001, 0.0, 1.0)));
    vec3 up = cross(right, way) * 1.2;
    if (shadows) {
        centre -= sun * radius / sun.z;
        up = -vec3(normalize(sun.xy), 0.0) / sun.z;
        right = normalize(vec3(sun.y, -sun.x, 0.0));
    }
    uv = vec2((corner.x * 0.5 + 0.5 + crown) / 4.0, corner.y * 0.5 + 0.5);
    range = length(centre);
    float fog = haze(range), facing = dot(normalize(right * corner.x + up * corner.y - way), sun);
    tint = lit(leaves, vec3(0.0, 0.0, 1.0), 0.45 + 0.45 * facing) * 1.45 * (1.0 - fog);
    veil = horizon * fog;
    gl_Position = on_screen(centre + (right * corner.x + up * corner.y) * radius);
}
#else
uniform sampler2D crowns;
in vec2 uv;
in vec3 tint, veil;
in float range;
layout(location = 0) out vec4 colour;
layout(location = 1) out float depth;
void main() {
    vec2 tree = texture(crowns, uv).rg;
    if (tree.g < 0.45) discard;
    colour = shadows ? vec4(0.0, 0.0, 0.0, haze(range)) : vec4(tint * tree.r + veil, 1.0);
    depth = range;
}
#endif
