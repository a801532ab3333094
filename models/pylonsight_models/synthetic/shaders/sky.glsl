#ifdef VERTEX
in vec2 corner;
out vec3 ray;
void main() {
    ray = basis * vec3(corner / focal, 1.0);
    gl_Position = vec4(corner, 0.9999999, 1.0);
}
#else
in vec3 ray;
layout(location = 0) out vec4 colour;
layout(location = 1) out float depth;
void main() {
    vec3 way = normalize(ray);
    float up = max(way.z, 0.0);
    float cloud = smoothstep(0.45, 0.75, texture(grain, way.xy / (up + 0.15) * 0.1 + sun.xy).a);
    vec3 clear = mix(horizon, zenith, 1.0 - exp(-3.5 * up));
    colour = vec4(mix(clear, horizon * 1.08, cloud * min(up * 8.0, 0.85)), 1.0);
    depth = 1e6;
}
#endif
