/**
 * How scenes reach people, and how their input comes back. Start at {@link
 * cabinet.api.render.Renderer}. An activity needs nothing from here.
 */
package cabinet.api.render;
