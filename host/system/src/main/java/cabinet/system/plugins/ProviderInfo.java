package cabinet.system.plugins;

import java.util.List;

/**
 * One activity, renderer or speaker of a plugin, as plain data.
 *
 * @param position its place among the plugin's providers of that service
 * @param reaches what an activity's bytecode reaches for, if that has been scanned
 */
record ProviderInfo(
    Service service,
    int position,
    String id,
    String title,
    String summary,
    String version,
    List<String> reaches) {
  boolean isActivity() {
    return service == Service.ACTIVITY;
  }

  ProviderInfo reaching(List<String> found) {
    return new ProviderInfo(service, position, id, title, summary, version, found);
  }
}
