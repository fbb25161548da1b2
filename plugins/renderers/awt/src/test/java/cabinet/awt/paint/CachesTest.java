package cabinet.awt.paint;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.media.Image;
import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import java.util.List;
import org.junit.jupiter.api.Test;

class CachesTest {
  private static final Rectangle PLACE = new Rectangle(20, 20);

  @Test
  void aSpinningSpriteIsNotKeptAndAStillOneIs() {
    SpriteCache cache = new SpriteCache(Theme.DARK);
    Sprite star = Sprite.of(Shape.star(new Box(0, 0, 1, 1), Colour.RED));
    List<Mark> first = cache.marks(star, PLACE);
    for (int frame = 1; frame < 100; frame++) {
      cache.marks(star.rotated(frame), PLACE);
      assertThat(cache.marks(star, PLACE)).isEqualTo(first);
      cache.endFrame();
      assertThat(cache.size()).isEqualTo(2);
    }
  }

  @Test
  void equalImagesShareOneTextureAtEveryAngleAndEnlargement() {
    TextureCache cache = new TextureCache();
    TextureMark upright = (TextureMark) cache.mark(Image.of(1, 1, new int[] {-1}), 0, PLACE);
    TextureMark rotated =
        (TextureMark) cache.mark(Image.of(1, 1, new int[] {-1}), 33, new Rectangle(50, 50));
    assertThat(rotated.texture()).isSameAs(upright.texture());
  }
}
