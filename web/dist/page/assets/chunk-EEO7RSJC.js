import{l as t,v as o,y as s}from"./chunk-T7UYPU7I.js";function a(e){let r=o(e)?e:{};return{values:r.values!==!1,threats:r.threats===!0}}var c=s("analysis",1,a,t);export{c as a};
