/** The screens that change {@code config.properties}. */
package cabinet.ui.settings;
