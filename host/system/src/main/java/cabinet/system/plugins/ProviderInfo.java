package cabinet.system.plugins;

import java.util.List;

/**
 * One activity or renderer of a plugin, as plain data.
 *
 * @param position its place among the plugin's providers of that service
 * @param reaches what an activity's bytecode reaches for, if that has been scanned
 */
record ProviderInfo(
    boolean isActivity,
    int position,
    String id,
    String title,
    String summary,
    String version,
    List<String> reaches) {
  ProviderInfo reaching(List<String> found) {
    return new ProviderInfo(isActivity, position, id, title, summary, version, found);
  }
}
