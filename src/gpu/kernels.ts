// Shaders, compiled and bound to one simulation's buffers, and the commands that run them.

import { boundedCache, getOrCreate } from '../support/cache';
import { type Gpu, STAGE, USAGE } from './device';
import { ACCESS, FIELD_MEMBERS, type Field, JOB_MEMBERS, type Job, type Shader, sourceOf } from './shaders/shader';

/** The most dispatches in a submission, and the most workgroups along an axis that every device allows. */
export const MAX_DISPATCHES = 1024;
export const MAX_GROUPS = 65535;
/** Jobs lie this far apart in their buffer, which is the strictest alignment that a device may ask for. */
const JOB_BYTES = 256;

export interface Kernel<Pipeline = GPUComputePipeline> {
  readonly pipeline: Pipeline;
  readonly bindings: GPUBindGroup;
}

export interface Dispatch {
  readonly kernel: Kernel;
  readonly groups: readonly [x: number, y?: number, z?: number];
  readonly job?: Job;
  /** About how many instructions it takes. */
  readonly cost: number;
}

type Pipeline = GPUComputePipeline | GPURenderPipeline;
type PipelineCache = ReturnType<typeof boundedCache<string, Pipeline>>;

/** Rules of one shape share a pipeline, which takes far longer to compile than a simulation does to make. */
const pipelines = /* @__PURE__ */ new WeakMap<GPUDevice, PipelineCache>();

export class Kernels {
  readonly #field: GPUBuffer;
  readonly #jobs: GPUBuffer;

  constructor(
    readonly gpu: Gpu,
    field: Field,
  ) {
    const numbers = new Int32Array(JOB_BYTES / 4);
    numbers.set(FIELD_MEMBERS.map((member) => field[member]));
    this.#field = gpu.createBuffer('the sizes', numbers, USAGE.uniform);
    this.#jobs = gpu.createBuffer('the jobs', MAX_DISPATCHES * JOB_BYTES, USAGE.uniform);
  }

  compute<Name extends string>(shader: Shader<Name>, buffers: Record<NoInfer<Name>, GPUBuffer>): Kernel {
    return this.#bind(shader, buffers, STAGE.compute, '', (layout, module) =>
      this.gpu.device.createComputePipeline({ layout, compute: { module, entryPoint: 'main' } }),
    );
  }

  /** Records dispatches, each of which sees what those before it wrote. A submission has one call of this, or of `paint`. */
  encode(encoder: GPUCommandEncoder, dispatches: readonly Omit<Dispatch, 'cost'>[]): void {
    this.#writeJobs(dispatches.map(({ job }) => job));
    const pass = encoder.beginComputePass();
    dispatches.forEach(({ kernel, groups }, i) => {
      pass.setPipeline(kernel.pipeline);
      pass.setBindGroup(0, kernel.bindings, [i * JOB_BYTES]);
      pass.dispatchWorkgroups(...groups);
    });
    pass.end();
  }

  /** Records one triangle, whose job's area is the whole texture. */
  paint<Name extends string>(
    encoder: GPUCommandEncoder,
    shader: Shader<Name>,
    buffers: Record<NoInfer<Name>, GPUBuffer>,
    texture: GPUTexture,
  ): void {
    const { format, width, height } = texture;
    const { pipeline, bindings } = this.#bind(shader, buffers, STAGE.fragment, format, (layout, module) =>
      this.gpu.device.createRenderPipeline({
        layout,
        vertex: { module, entryPoint: 'corner' },
        fragment: { module, entryPoint: 'main', targets: [{ format }] },
      }),
    );
    this.#writeJobs([{ right: width, bottom: height }]);
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: texture.createView(), loadOp: 'clear', storeOp: 'store' }],
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, bindings, [0]);
    pass.draw(3);
    pass.end();
  }

  #bind<Name extends string, Made extends Pipeline>(
    shader: Shader<Name>,
    buffers: Record<Name, GPUBuffer>,
    visibility: number,
    variant: string,
    create: (layout: GPUPipelineLayout, module: GPUShaderModule) => Made,
  ): Kernel<Made> {
    const { device } = this.gpu;
    const code = sourceOf(shader);
    const names = Object.keys(shader.buffers) as Name[];
    const cache = getOrCreate(pipelines, device, () => boundedCache<string, Pipeline>(64));
    const pipeline = cache(variant + code, () => {
      const kinds: GPUBufferBindingLayout[] = [
        { type: 'uniform' },
        { type: 'uniform', hasDynamicOffset: true },
        ...names.map(
          (name) => ({ type: ACCESS[shader.buffers[name]][0] === 'read' ? 'read-only-storage' : 'storage' }) as const,
        ),
      ];
      const layout = device.createBindGroupLayout({
        entries: kinds.map((buffer, binding) => ({ binding, visibility, buffer })),
      });
      return create(device.createPipelineLayout({ bindGroupLayouts: [layout] }), device.createShaderModule({ code }));
    }) as Made;
    const resources = [
      { buffer: this.#field },
      { buffer: this.#jobs, size: JOB_BYTES },
      ...names.map((name) => ({ buffer: buffers[name] })),
    ];
    const bindings = device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: resources.map((resource, binding) => ({ binding, resource })),
    });
    return { pipeline, bindings };
  }

  #writeJobs(jobs: readonly (Job | undefined)[]): void {
    const words = new Int32Array((jobs.length * JOB_BYTES) / 4);
    jobs.forEach((given, i) => {
      const job: Job = { ...given, number: i + 1 };
      words.set(
        JOB_MEMBERS.map((member) => job[member] ?? 0),
        (i * JOB_BYTES) / 4,
      );
    });
    this.gpu.write(this.#jobs, words);
  }
}
