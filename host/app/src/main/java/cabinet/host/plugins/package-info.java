/**
 * From a jar in a folder to a service in hand. {@link cabinet.host.plugins.Catalogue} lists what
 * the folders offer, from descriptions that are cached; only a plugin that is new, broken or about
 * to be used gets a module layer.
 */
package cabinet.host.plugins;
