/** Reads level files and solutions in the forms that people write them. */
package cabinet.sokoban.reader;
