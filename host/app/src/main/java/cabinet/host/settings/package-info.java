/** The screens that change {@code config.properties}. */
package cabinet.host.settings;
