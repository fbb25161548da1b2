/** What a script can see of a scene. Start at {@link cabinet.engine.picture.PictureFact}. */
package cabinet.engine.picture;
