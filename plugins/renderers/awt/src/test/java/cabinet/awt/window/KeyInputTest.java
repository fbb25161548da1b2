package cabinet.awt.window;

import static java.awt.event.InputEvent.ALT_DOWN_MASK;
import static java.awt.event.InputEvent.CTRL_DOWN_MASK;
import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;
import static java.awt.event.KeyEvent.CHAR_UNDEFINED;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Input.KeyDown;
import cabinet.api.render.Input.KeyUp;
import cabinet.awt.Inbox;
import java.awt.Container;
import java.awt.event.KeyEvent;
import org.junit.jupiter.api.Test;

class KeyInputTest {
  private final Inbox inbox = new Inbox();
  private final KeyInput keyboard = new KeyInput(inbox);

  private static KeyEvent event(int id, int modifiers, int code, char typed) {
    return new KeyEvent(new Container(), id, 0, modifiers, code, typed);
  }

  private void press(int modifiers, int code, char typed) {
    keyboard.keyPressed(event(KeyEvent.KEY_PRESSED, modifiers, code, typed));
    if (typed != CHAR_UNDEFINED) {
      keyboard.keyTyped(event(KeyEvent.KEY_TYPED, modifiers, 0, typed));
    }
  }

  private void release(int code) {
    keyboard.keyReleased(event(KeyEvent.KEY_RELEASED, 0, code, CHAR_UNDEFINED));
  }

  @Test
  void capsLockChangesTheTextButNotTheKey() {
    press(0, KeyEvent.VK_P, 'P');
    assertThat(inbox.inputs()).containsExactly(new KeyDown("p", "P", true));
  }

  @Test
  void aKeyKeepsItsNameUntilItComesUp() {
    press(0, KeyEvent.VK_LEFT, CHAR_UNDEFINED);
    press(SHIFT_DOWN_MASK, KeyEvent.VK_SHIFT, CHAR_UNDEFINED);
    press(SHIFT_DOWN_MASK, KeyEvent.VK_LEFT, CHAR_UNDEFINED);
    release(KeyEvent.VK_LEFT);
    release(KeyEvent.VK_SHIFT);
    KeyDown left = new KeyDown("left", "", true);
    assertThat(inbox.inputs()).containsExactly(left, left, new KeyUp("left"));
  }

  @Test
  void modifiersGiveTheNamesThatActivitiesDeclare() {
    press(SHIFT_DOWN_MASK, KeyEvent.VK_TAB, '\t');
    press(CTRL_DOWN_MASK, KeyEvent.VK_C, '\3');
    press(SHIFT_DOWN_MASK, KeyEvent.VK_SLASH, '?');
    press(CTRL_DOWN_MASK | ALT_DOWN_MASK, KeyEvent.VK_Q, '@');
    press(ALT_DOWN_MASK, KeyEvent.VK_F4, CHAR_UNDEFINED);
    assertThat(inbox.inputs())
        .containsExactly(
            new KeyDown("shift-tab", "", true),
            new KeyDown("ctrl-c", "", true),
            new KeyDown("?", "?", true),
            new KeyDown("@", "@", true));
  }

  @Test
  void cmdZIsUndoAndOtherCmdKeysAreLeftToTheSystem() {
    press(KeyEvent.META_DOWN_MASK, KeyEvent.VK_Z, 'z');
    release(KeyEvent.VK_Z);
    press(KeyEvent.META_DOWN_MASK | SHIFT_DOWN_MASK, KeyEvent.VK_Z, 'z');
    press(KeyEvent.META_DOWN_MASK, KeyEvent.VK_H, 'h');
    assertThat(inbox.inputs())
        .containsExactly(
            new KeyDown("ctrl-z", "", true), new KeyUp("ctrl-z"), new KeyDown("ctrl-y", "", true));
  }

  @Test
  void aDeadKeyTypesOnce() {
    press(0, KeyEvent.VK_DEAD_ACUTE, CHAR_UNDEFINED);
    keyboard.keyTyped(event(KeyEvent.KEY_TYPED, 0, 0, 'É'));
    assertThat(inbox.inputs()).containsExactly(new KeyDown("é", "É", false));
  }

  @Test
  void aCyrillicLayoutKeepsTheLatinKeys() {
    press(0, KeyEvent.VK_Q, 'й');
    assertThat(inbox.inputs()).containsExactly(new KeyDown("q", "й", true));
  }
}
