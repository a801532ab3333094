#ifdef VERTEX
uniform vec3 origin;
uniform mat4 to_sun;
uniform float pixel_angle, shadow_texel;
uniform int first_thing;
in vec3 point, normal, rgb;
in vec4 finish;  // gloss, grime, opacity, wire radius
in float thing;
out vec3 place, facing, paint, surface, sunward;
out vec2 uv;
flat out uint number;
void main() {
    place = origin + point;
    surface = finish.xyz;
    if (finish.w > 0.0) {
        float radius = max(finish.w, length(place) * pixel_angle * 0.6);
        place += normal * (radius - finish.w);
        surface.z = finish.w / radius;
    }
    facing = normal;
    paint = rgb;
    uv = (point.xy + point.zz * vec2(0.7, -0.6) + point.yx * 0.3) * 0.6;
    sunward = (to_sun * vec4(place + sun * shadow_texel * 3.0, 1.0)).xyz * 0.5 + 0.5;
    number = thing > 0.0 ? uint(first_thing) + uint(thing) : 0u;
    gl_Position = on_screen(place);
}
#else
uniform sampler2D land_depth;
uniform sampler2DShadow sun_depth;
uniform vec2 to_land;
uniform float shadow_texel, exposure;
in vec3 place, facing, paint, surface, sunward;
in vec2 uv;
flat in uint number;
layout(location = 0) out vec4 colour;
layout(location = 1) out uint thing;
void main() {
    float range = length(place);
    if (range > texelFetch(land_depth, ivec2(gl_FragCoord.xy * to_land), 0).r + 1.0) discard;
    vec3 way = place / range, normal = normalize(facing);
    normal *= -sign(dot(normal, way));
    float open = 1.0;
    if (shadow_texel > 0.0 && all(lessThan(abs(sunward - 0.5), vec3(0.5))))
        open = textureLod(sun_depth, sunward, 0.0);
    vec4 stain = textureLod(grain, uv, 0.0) - 0.5;
    vec3 body = paint * (1.0 + surface.y * (stain.g * 0.35 + stain.a * 0.6));
    body = mix(body, vec3(0.4, 0.28, 0.2), smoothstep(0.55, 0.9, stain.b + surface.y * 0.55));
    float towards = dot(normal, sun), clear = surface.x > 0.25 ? 1.0 - surface.z : 0.0;
    // Even under cloud one side is brighter, and edges that turn away lie in each other's shade.
    float relief = (1.0 + 0.2 * towards) * (0.7 + 0.4 * sqrt(abs(dot(way, normal))));
    vec3 seen = lit(body, normal, max(towards, 0.0) * open) * relief * (1.0 - clear);
    // Glass bends light from the sky and from the ground into rings.
    seen += lit(body, vec3(0.0, 0.0, 1.0), 0.4) * clear * (0.9 + 0.4 * sin(7.0 * dot(way, normal) + 3.0 * normal.z));
    vec3 bounce = reflect(way, normal);
    float edge = 1.0 + dot(way, normal), mirror = surface.x * (0.14 + 0.6 * edge * edge * edge);
    seen = mix(seen, mix(vec3(0.16, 0.2, 0.13), horizon * 1.25, smoothstep(-0.1, 0.4, bounce.z)), mirror);
    float glint = max(dot(bounce, sun), 0.0);
    seen += surface.x * (sunlight * open + skylight * 0.25) * pow(glint, 4.0 + 50.0 * surface.x);
    float alpha = surface.z + clear * edge * edge;
    colour = vec4(mix(seen * exposure, horizon, haze(range)) * alpha, alpha);
    thing = surface.z < 0.3 ? 0u : number;
}
#endif
