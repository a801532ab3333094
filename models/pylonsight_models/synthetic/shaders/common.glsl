// Places are relative to the camera: single precision cannot hold a split pin a mile from the origin.
uniform mat3 basis;  // right, down, ahead
uniform vec2 focal;  // in half frames
uniform vec3 eye, sun, sunlight, skylight, horizon, zenith;
uniform float visibility;
uniform sampler2D grain;

vec4 on_screen(vec3 place) {
    vec3 seen = place * basis;
    return vec4(seen.xy * focal, seen.z - 1.0, seen.z);
}

// Colours are kept gamma-encoded, so light scales them by its root.
vec3 lit(vec3 colour, vec3 normal, float sunshine) {
    vec3 ambient = skylight * mix(vec3(0.2, 0.22, 0.17), vec3(1.0), normal.z * 0.5 + 0.5);
    return colour * sqrt(ambient + sunlight * sunshine);
}

float haze(float distance) { return 1.0 - exp(-distance / visibility); }
