/**
 * From a jar in a folder to a service in hand. {@link cabinet.system.plugins.Catalogue} lists what
 * the folders provided, from descriptions that are cached; only a plugin that is new, broken or
 * about to be used gets a module layer.
 */
package cabinet.system.plugins;
