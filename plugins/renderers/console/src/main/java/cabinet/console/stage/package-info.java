/**
 * A stage's nodes as cells. Shapes become <i>pixels</i>, two to a cell and shown as half blocks;
 * text, glyph forms and thin lines stay characters.
 */
package cabinet.console.stage;
