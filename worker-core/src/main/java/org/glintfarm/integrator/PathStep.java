package org.glintfarm.integrator;

import static org.glintfarm.lanes.Packet.ROW;

import org.glintfarm.bsdf.Bsdf;
import org.glintfarm.bsdf.Vertex;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.light.Incident;
import org.glintfarm.light.LightSampler;
import org.glintfarm.light.Sources;
import org.glintfarm.light.Strategy;
import org.glintfarm.sampling.Draws;
import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Slot;
import org.glintfarm.shading.Paint;

/** What happens to a packet of paths where their rays end: they find light, aim at a source, and scatter. */
final class PathStep {
    // Rows of random numbers, in three pairs.
    private static final int SCATTER = 0;
    private static final int AIM = 2 * ROW;
    private static final int ROULETTE = 4 * ROW;
    private static final int LOBE = 5 * ROW;
    static final int PAIRS = 3;

    /** A path whose throughput has fallen below this goes on by chance, and then counts this much. */
    private static final float FAINT = 0.25f;

    private final Material[] materials;
    private final boolean[] glows;
    private final boolean[] glowsBehind;
    private final boolean castsShadows;
    private final Strategy strategy;
    private final LightSampler lights;
    private final Paths paths;
    private final Surfaces surfaces;
    private final Paint paint;
    private final ShadowQueue shadows;
    private final Harvest harvest;
    private final Tally tally;
    private final Encounter encounter;
    private final Vertex vertex;
    private final Triple clearance;

    private final float[] numbers = new float[2 * PAIRS * ROW];

    private final Triple throughput = new Triple();
    private final Triple scattered = new Triple();

    private final Triple origin = new Triple();
    private final Triple direction = new Triple();
    private final Triple light = new Triple();

    PathStep(
            Scene scene,
            Sources sources,
            Strategy strategy,
            Paths paths,
            Encounter encounter,
            ShadowQueue shadows,
            Harvest harvest,
            Tally tally) {
        this.materials = scene.materials().stream().map(Material::plain).toArray(Material[]::new);
        this.glows = new boolean[materials.length];
        this.glowsBehind = new boolean[materials.length];
        for (int material = 0; material < materials.length; material++) {
            glows[material] = !materials[material].emission().isBlack();
            glowsBehind[material] = scene.materials().get(material).glowsBehind();
        }
        this.castsShadows = scene.tracing().shadows();
        this.strategy = strategy;
        this.lights = new LightSampler(sources, strategy);
        this.paths = paths;
        this.encounter = encounter;
        this.surfaces = encounter.surfaces;
        this.vertex = encounter.vertex;
        this.clearance = encounter.clearance;
        this.paint = encounter.paint;
        this.shadows = shadows;
        this.harvest = harvest;
        this.tally = tally;
    }

    /** Harvests the sky for the rays that met nothing. */
    void escape(int first, long rays, int bounces) {
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int path = first + Packet.firstRay(rest);
            int at = lookBack(path);
            if (bounces == 0) {
                lights.seeSky(light);
            } else {
                lights.escape(paths.rows[at + Paths.DENSITY], light);
            }
            if (paths.media[path] != Paths.AIR) {
                absorb(light, paths.media[path], Rays.ENDLESS);
            }
            harvest.add(paths.owners[path], light.multiply(throughput.load(paths.rows, at + Paths.THROUGHPUT)));
        }
    }

    /** Tells the light sampler where a path's ray came from. */
    private int lookBack(int path) {
        int at = Paths.at(path);
        lights.receiver.position.load(paths.rows, at + Rays.ORIGIN);
        lights.receiver.normal.load(paths.rows, at + Paths.NORMAL);
        lights.incident.direction.load(paths.rows, at + Rays.DIRECTION);
        lights.receiver.position.add(lights.incident.direction, -paths.rows[at + Paths.BEHIND]);
        return at;
    }

    /** Takes off what was absorbed on the way, and harvests what the surfaces emit. Returns the rays whose surfaces scatter. */
    long arrive(int first, long hits, Rays rays, int bounces) {
        if (bounces == 0) {
            paint.applyFiltered(rays, hits);
        } else {
            paint.applySharp(rays, hits);
        }
        long scattering = hits;
        for (long rest = hits; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int path = first + ray;
            if (bounces == 0) {
                harvest.cover(paths.owners[path]);
            }
            if (paths.media[path] != Paths.AIR) {
                int at = Paths.at(path) + Paths.THROUGHPUT;
                absorb(throughput.load(paths.rows, at), paths.media[path], rays.rows[Rays.LIMIT + ray])
                        .store(paths.rows, at);
            }
            boolean front = (surfaces.entering() >>> ray & 1) != 0;
            if (materials[surfaces.materials[ray]] instanceof Material.Unlit unlit) {
                showUnlit(unlit, path, ray);
                scattering ^= 1L << ray;
            } else if ((front ? glows : glowsBehind)[surfaces.materials[ray]]) {
                int at = lookBack(path);
                lights.incident.distance = paths.rows[at + Paths.BEHIND] + rays.rows[Rays.LIMIT + ray];
                float share = lights.shareOf(
                        surfaces.objects[ray], surfaces.elements[ray], front, paths.rows[at + Paths.DENSITY]);
                paint.dye(Slot.EMISSION, ray, light.set(materials[surfaces.materials[ray]].emission()))
                        .scale(share);
                harvest.add(paths.owners[path], light.multiply(throughput.load(paths.rows, at + Paths.THROUGHPUT)));
            }
        }
        tally.cameraHits += bounces == 0 ? Long.bitCount(hits) : 0;
        return scattering;
    }

    private void showUnlit(Material.Unlit unlit, int path, int ray) {
        int at = Paths.at(path);
        paint.dye(Slot.COLOR, ray, light.set(unlit.color()))
                .multiply(scattered.load(surfaces.rows, Surfaces.TINT + ray))
                .scale(paths.rows[at + Paths.SHARP]);
        harvest.add(paths.owners[path], light.multiply(throughput.load(paths.rows, at + Paths.THROUGHPUT)));
    }

    private Triple absorb(Triple colour, int medium, float distance) {
        Rgb rate = ((Material.Pbr) materials[medium]).absorption();
        return colour.set(
                colour.x * Series.decay((float) rate.red() * distance),
                colour.y * Series.decay((float) rate.green() * distance),
                colour.z * Series.decay((float) rate.blue() * distance));
    }

    void draw(Draws draws, long hits, int firstPair) {
        for (int pair = 0; pair < PAIRS; pair++) {
            if (2 * pair * ROW != AIM || lights.hasSources()) {
                draws.draw(firstPair + pair, hits, numbers, 2 * pair * ROW);
            }
        }
    }

    void scatter(int first, long hits, int bounces) {
        for (long rest = hits; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            Bsdf bsdf = visit(first + ray, ray);
            // Both choices come before either outcome is looked at, so that the processor works on them at once.
            boolean aimed = lights.hasSources() && bsdf.spreads() && chooseSource(ray);
            float density =
                    bsdf.sample(numbers[SCATTER + ray], numbers[SCATTER + ROW + ray], numbers[LOBE + ray], direction);
            scattered.set(throughput).multiply(bsdf.value);
            if (aimed) {
                aim(first + ray, ray, bsdf);
            }
            goOn(first + ray, ray, bsdf, density);
            if (shadows.isFull()) {
                shadows.flush();
            }
        }
    }

    private Bsdf visit(int path, int ray) {
        int at = Paths.at(path);
        throughput.load(paths.rows, at + Paths.THROUGHPUT);
        Bsdf bsdf = encounter.visit(ray, paths.rows, at);
        lights.receiver.position.load(surfaces.rows, Surfaces.POSITION + ray).add(clearance, 1);
        lights.receiver.normal.set(vertex.normal).scale(bsdf.spreadsThrough() ? 0 : 1);
        return bsdf;
    }

    private boolean chooseSource(int ray) {
        lights.receiver.spare = numbers[ROULETTE + ray];
        return lights.sample(numbers[AIM + ray], numbers[AIM + ROW + ray]);
    }

    /** Next-event estimation: sends a shadow ray to the source that was chosen. */
    private void aim(int path, int ray, Bsdf bsdf) {
        Incident incident = lights.incident;
        float side = incident.direction.dot(vertex.normal);
        if (side < 0) {
            if (!bsdf.spreadsThrough()) {
                return;
            }
            incident.stepBack(clearance, 2);
        }
        float scattering = bsdf.evaluate(incident.direction);
        if (!(scattering > 0) || isAstray(incident.direction, side)) {
            return;
        }
        float weight = incident.weight(strategy, scattering);
        light.set(incident.light).multiply(bsdf.value).multiply(throughput).scale(weight);
        int medium = mediumTowards(side, path, ray);
        if (medium != Paths.AIR) {
            absorb(light, medium, incident.distance);
        }
        if (castsShadows) {
            shadows.add(paths.owners[path], leave(side), incident, light);
        } else {
            harvest.add(paths.owners[path], light);
        }
    }

    private void goOn(int path, int ray, Bsdf bsdf, float density) {
        float chance = scattered.largest() * (1 / FAINT);
        if (!(density > 0 && numbers[ROULETTE + ray] < chance)) {
            return;
        }
        float side = direction.dot(vertex.normal);
        if (isAstray(direction, side)) {
            // Turned back rather than dropped, which would darken a coarse mesh.
            direction.reflect(origin.set(clearance).scale(1 / clearance.length()));
        }
        int next = paths.count++;
        int at = Paths.at(next);
        paths.media[next] = mediumTowards(side, path, ray);
        paths.owners[next] = paths.owners[path];
        if (side < 0 && bsdf.isPane()) {
            goStraightOn(Paths.at(path), at);
        } else {
            lights.receiver.normal.store(paths.rows, at + Paths.NORMAL);
            paths.rows[at + Paths.DENSITY] = density;
            paths.rows[at + Paths.BEHIND] = 0;
        }
        leave(side).store(paths.rows, at + Rays.ORIGIN);
        direction.store(paths.rows, at + Rays.DIRECTION);
        scattered.scale(1 / Math.min(chance, 1)).store(paths.rows, at + Paths.THROUGHPUT);
        paths.rows[at + Paths.SHARP] = density == Warp.EXACT ? paths.rows[Paths.at(path) + Paths.SHARP] : 0;
        if (side > 0) {
            tally.reflection++;
        } else {
            tally.refraction++;
        }
    }

    /** The last vertex aimed through this pane too, so the light beyond it is still weighed against that. */
    private void goStraightOn(int from, int to) {
        float crossed = origin.load(paths.rows, from + Rays.ORIGIN)
                .subtract(lights.receiver.position)
                .length();
        paths.rows[to + Paths.BEHIND] = paths.rows[from + Paths.BEHIND] + crossed;
        paths.rows[to + Paths.DENSITY] = paths.rows[from + Paths.DENSITY];
        origin.load(paths.rows, from + Paths.NORMAL).store(paths.rows, to + Paths.NORMAL);
    }

    /** Whether the true surface puts a direction on the other side than the shading normal does. */
    private boolean isAstray(Triple towards, float side) {
        return towards.dot(clearance) * side < 0;
    }

    private Triple leave(float side) {
        return origin.set(lights.receiver.position).add(clearance, Math.copySign(1f, side) - 1);
    }

    private int mediumTowards(float side, int path, int ray) {
        int material = surfaces.materials[ray];
        if (side > 0 || !(materials[material] instanceof Material.Pbr pbr) || pbr.thin()) {
            return paths.media[path];
        }
        return vertex.entering && !pbr.absorption().isBlack() ? material : Paths.AIR;
    }
}
