/** Pattern, palette and PNG files. A reader gives a result, or names the line and the culprit. */
package cabinet.pixelart.files;
