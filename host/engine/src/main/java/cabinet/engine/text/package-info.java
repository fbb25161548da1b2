/** Text: reading it in lines, keeping many lines compactly, and making it safe to print. */
package cabinet.engine.text;
