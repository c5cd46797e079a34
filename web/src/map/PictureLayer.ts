import * as L from 'leaflet';
import { fileUrl } from '../transport';
import type { Picture } from './types';

/** A painted map. At zoom 0 each of its pixels is one of the screen's. */
export class PictureLayer extends L.GridLayer {
  constructor(private readonly picture: Picture) {
    // On a dense screen, the next level is shown at half its size.
    const finer = devicePixelRatio > 1 ? 1 : 0;
    super({
      tileSize: picture.tile >> finer,
      minZoom: -20,
      maxZoom: 20,
      minNativeZoom: 1 - picture.levels - finer,
      maxNativeZoom: -finer,
      bounds: L.latLngBounds([0, 0], [picture.height, picture.width]),
      zIndex: 1,
      updateWhenIdle: false,
    });
  }

  protected override createTile({ x, y, z }: L.Coords, done: L.DoneCallback): HTMLElement {
    const { id, tile } = this.picture;
    const level = z - (this.options as L.GridLayerOptions).minNativeZoom!;
    const holder = document.createElement('div');
    const image = holder.appendChild(Object.assign(new Image(), { alt: '', decoding: 'async' }));
    image.onload = () => {
      // The last tile of a row or column is smaller than the rest.
      image.style.width = `${(100 * image.naturalWidth) / tile}%`;
      image.style.height = `${(100 * image.naturalHeight) / tile}%`;
      done(undefined, holder);
    };
    image.onerror = () => done(new Error('no such tile'), holder);
    image.src = fileUrl('map tile', { picture: id, tile: `${level}/${x}_${y}` }, { keep: true });
    return holder;
  }
}
