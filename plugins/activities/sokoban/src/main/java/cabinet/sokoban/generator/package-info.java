/** Makes small levels from random numbers, by pulling boxes off their goals. */
package cabinet.sokoban.generator;
