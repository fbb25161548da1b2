/**
 * Draws a stage's nodes on cells. Shapes are rasterised to <i>pixels</i>, two to a cell, which are
 * shown as half blocks. Text, sprites' glyph forms and thin lines are drawn as characters.
 */
package cabinet.console.stage;
