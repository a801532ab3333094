// Steel, flattened along the sunlight onto the ground at its foot. Alpha 0 marks full shadow.
#ifdef VERTEX
uniform vec3 origin;
in vec3 point;
void main() { gl_Position = on_screen(origin + point - sun * max(point.z, 0.0) / sun.z); }
#else
uniform float faded;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(faded); }
#endif
