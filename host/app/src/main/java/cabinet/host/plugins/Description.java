package cabinet.host.plugins;

import java.util.List;

/**
 * What a trial found in a plugin. One provider may fail while the others work.
 *
 * @param hangs whether the trial was abandoned
 */
record Description(List<Offer> offers, List<String> problems, boolean hangs) {
  static Description of(List<Offer> offers) {
    return new Description(offers, List.of(), false);
  }

  static Description broken(String reason) {
    return new Description(List.of(), List.of(reason), false);
  }

  static Description hanging() {
    return new Description(
        List.of(),
        List.of(
            "hangs: it was still loading or describing itself after "
                + Trial.PATIENCE_SECONDS
                + " seconds"),
        true);
  }
}
