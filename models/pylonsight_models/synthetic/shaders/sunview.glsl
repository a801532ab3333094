// What the sun sees round the point in focus, so that hardware shades itself.
#ifdef VERTEX
uniform vec3 origin;
uniform mat4 to_sun;
in vec3 point;
void main() { gl_Position = to_sun * vec4(origin + point, 1.0); }
#else
void main() {}
#endif
