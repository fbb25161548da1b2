/** Worlds made of tiles. */
package cabinet.api.tiles;
