/** Live play: the loop between a display and a stack of screens, and the guard over it. */
package cabinet.host.live;
