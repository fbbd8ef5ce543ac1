package org.glintfarm.light;

import org.glintfarm.lanes.Rays;
import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Sky;

/** A sky with a map, sampled by its brightness. */
final class Dome implements Distant {
    private final Panorama panorama;
    private final BrightnessMap brightness;
    private final float irradiance;

    Dome(Sky sky) {
        this.panorama = new Panorama(sky);
        this.brightness = BrightnessMap.of(sky.map());
        this.irradiance = Series.PI * brightness.mean * (float) sky.colour().mean();
    }

    @Override
    public float importance(Receiver receiver) {
        return irradiance;
    }

    @Override
    public boolean sample(Receiver receiver, float u, float v, Incident incident) {
        float row = brightness.chooseRow(u);
        float column = brightness.chooseColumn((int) row, v);
        panorama.aim(column / brightness.columns, row / brightness.rows, incident.direction);
        // Reading the map is the dear part, as it seldom is in the cache.
        if (incident.direction.dot(receiver.normal) < 0) {
            return false;
        }
        panorama.shine(column / brightness.columns, row / brightness.rows, incident.light);
        incident.distance = Rays.ENDLESS;
        incident.density = density((int) row, (int) column, incident.direction);
        return incident.density < Warp.EXACT;
    }

    @Override
    public float density(Receiver receiver, Incident met) {
        int row = Math.min((int) (Panorama.down(met.direction) * brightness.rows), brightness.rows - 1);
        int column = Math.min((int) (panorama.across(met.direction) * brightness.columns), brightness.columns - 1);
        return density(row, column, met.direction);
    }

    private float density(int row, int column, Triple direction) {
        return brightness.density(row, column) / (2 * Series.PI * Series.PI * Panorama.level(direction));
    }

    @Override
    public boolean shine(Triple direction, Triple radiance) {
        panorama.shine(direction, radiance);
        return true;
    }
}
