/** Exported pages, in Chromium. {@code -Pbrowser} runs these, as {@code .ci/run} does. */
package cabinet.e2e.page;
