package cabinet.web.page;

import cabinet.api.Activity;
import java.util.List;

/** Where a page starts. */
public final class Page {
  private Page() {}

  /** Takes the page's activities, in the order in which they were named. */
  public static void start(List<Activity> activities) {}
}
