import{A as s,n as t,x as o}from"./chunk-KHKFI5V4.js";function a(e){let r=o(e)?e:{};return{values:r.values!==!1,threats:r.threats===!0}}var c=s("analysis",1,a,t);export{c as a};
