/** Images and sounds, as immutable values. The host decodes their files. */
package cabinet.api.media;
