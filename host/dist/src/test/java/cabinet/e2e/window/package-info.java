/**
 * The packaged product in a real window, on an Xvfb of the tests' own with no window manager. They
 * are skipped without Xvfb and xdotool, unless {@code CABINET_REQUIRE_WINDOW} is set.
 */
package cabinet.e2e.window;
