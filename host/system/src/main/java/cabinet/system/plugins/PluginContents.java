package cabinet.system.plugins;

import java.util.List;

/**
 * What a probe found in a plugin. One provider may fail while the others work.
 *
 * @param hangs whether the probe was abandoned
 */
record PluginContents(List<ProviderInfo> providers, List<String> problems, boolean hangs) {
  static PluginContents of(List<ProviderInfo> providers) {
    return new PluginContents(providers, List.of(), false);
  }

  static PluginContents broken(String reason) {
    return new PluginContents(List.of(), List.of(reason), false);
  }

  static PluginContents hanging() {
    return new PluginContents(
        List.of(),
        List.of(
            "hangs: it was still loading or describing itself after "
                + PluginProbe.LIMIT_SECONDS
                + " seconds"),
        true);
  }
}
