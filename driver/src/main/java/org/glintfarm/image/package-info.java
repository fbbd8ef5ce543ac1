/** Picture formats, written in bands that executors compress, and video. */
package org.glintfarm.image;
