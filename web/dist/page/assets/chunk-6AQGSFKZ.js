import{B as s,o as t,y as o}from"./chunk-6EMFPMVM.js";function a(e){let r=o(e)?e:{};return{values:r.values!==!1,threats:r.threats===!0}}var c=s("analysis",1,a,t);export{c as a};
