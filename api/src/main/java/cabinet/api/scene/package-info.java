/**
 * What there is to see. An activity records it on a {@link cabinet.api.scene.Canvas}, and a
 * renderer decides how it looks. All but the canvas are immutable values.
 *
 * <p>Positions are in stage units, with x to the right and y down. A unit is square: two columns by
 * one row in a terminal, times the largest whole scale that fits.
 */
package cabinet.api.scene;
