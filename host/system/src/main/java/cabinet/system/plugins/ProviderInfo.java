package cabinet.system.plugins;

/**
 * One activity or renderer of a plugin, as plain data.
 *
 * @param position its place among the plugin's providers of that service
 */
record ProviderInfo(
    boolean isActivity, int position, String id, String title, String summary, String version) {}
