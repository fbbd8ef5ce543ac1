/** Keeps finished work: assembles and publishes frames, saves their pieces meanwhile, and knows both again on a rerun. */
package org.glintfarm.checkpoint;
